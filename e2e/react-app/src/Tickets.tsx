import { useWebMCP } from '@mcp-b/react-webmcp';
import { useState } from 'react';
import { Link } from 'react-router';
import { useWebMCP as useTool } from 'use-webmcp-tool';
import { TICKETS } from './data.ts';

export function Tickets() {
  const [shown, setShown] = useState(TICKETS);

  useWebMCP({
    name: 'search_tickets',
    description: 'Finds the tickets whose subject contains some text.',
    inputSchema: {
      type: 'object',
      properties: { query: { type: 'string', maxLength: 40, description: 'Text to look for.' } },
      required: ['query'],
    } as const,
    outputSchema: {
      type: 'object',
      properties: { total: { type: 'integer' }, ids: { type: 'array', items: { type: 'string' } } },
      required: ['total', 'ids'],
    } as const,
    annotations: { readOnlyHint: true },
    execute: ({ query }) => {
      const found = TICKETS.filter(({ subject }) => subject.toLowerCase().includes(query.toLowerCase()));
      return { total: found.length, ids: found.map(({ id }) => id) };
    },
  });

  useTool({
    name: 'filter_tickets',
    description: 'Narrows the list on the screen to the tickets with one status.',
    inputSchema: {
      type: 'object',
      properties: {
        status: { type: 'string', enum: ['open', 'closed', 'all'], description: 'Which to show.' },
      },
      required: ['status'],
    },
    execute: ({ status }: { status: string }) => {
      const matching = TICKETS.filter((ticket) => status === 'all' || ticket.status === status);
      setShown(matching);
      return `Showing ${matching.length} tickets.`;
    },
  });

  return (
    <>
      <h1>Tickets</h1>
      <ul aria-label="Tickets">
        {shown.map(({ id, subject, status }) => (
          <li key={id}>
            <Link to={`/tickets/${id}`}>{id}</Link> {subject} ({status})
          </li>
        ))}
      </ul>
    </>
  );
}
