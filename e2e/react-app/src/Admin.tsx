import { useWebMCP } from 'usewebmcp';
import { usePlainTool } from './register.ts';

interface Settings {
  report: { title: string };
  onCall: { name: string };
}

// The faults of this screen are deliberate: neither setting exists, and one description is too long.
const settings = {} as Settings;

function reportTitle(): string {
  return settings.report.title;
}

const exportReport = {
  name: 'export_report',
  description: 'Makes the weekly report of tickets.',
  annotations: { readOnlyHint: true },
  execute: () => {
    const title = reportTitle();
    return { title, tickets: 5 };
  },
};

const purgeTickets = {
  name: 'purge_tickets',
  description: `Deletes all closed tickets for good. ${'Their notes and attachments go with them. '.repeat(12)}`,
  annotations: { consequentialHint: true },
  execute: async () => {
    const response = await fetch('/api/tickets/closed', { method: 'DELETE' });
    return response.json();
  },
};

export function Admin() {
  usePlainTool(exportReport);
  usePlainTool(purgeTickets);

  useWebMCP({
    name: 'get_on_call',
    description: 'Tells who is on call today.',
    annotations: { readOnlyHint: true },
    execute: () => {
      return `${settings.onCall.name} is on call.`;
    },
  });

  return <h1>Admin</h1>;
}
