import { useEffect, useState } from 'react';
import { Link, Outlet, useNavigate } from 'react-router';
import { useWebMCP } from 'usewebmcp';

function Clock() {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), 1000);
    return () => clearInterval(timer);
  }, []);
  return <time>{now.toLocaleTimeString('en-GB')}</time>;
}

export function Layout() {
  const navigate = useNavigate();

  useWebMCP({
    name: 'open_ticket',
    description: 'Shows one ticket on the screen.',
    inputSchema: {
      type: 'object',
      properties: { id: { type: 'string', pattern: '^T-\\d+$', description: 'A ticket id, such as T-101.' } },
      required: ['id'],
    } as const,
    execute: ({ id }) => {
      navigate(`/tickets/${id}`);
      return `Opened ${id}.`;
    },
  });

  return (
    <>
      <nav>
        <Link to="/">Tickets</Link> <Link to="/stock">Stock</Link> <Link to="/admin">Admin</Link>{' '}
        <a href="/logout">Sign out</a> <Clock />
      </nav>
      <main>
        <Outlet />
      </main>
    </>
  );
}
