import { type FormEvent, useState } from 'react';
import { useParams } from 'react-router';
import { useWebMCP } from 'use-webmcp-tool';
import { TICKETS } from './data.ts';

type AgentSubmit = SubmitEvent & { agentInvoked: boolean; respondWith(result: Promise<unknown>): void };

const NOTE_TOOL = {
  toolname: 'add_note',
  tooldescription: 'Adds an internal note to the ticket on the screen.',
  toolautosubmit: '',
};

export function Ticket() {
  const { id } = useParams();
  const ticket = TICKETS.find((candidate) => candidate.id === id);
  const [notes, setNotes] = useState<string[]>([]);

  useWebMCP({
    name: 'read_ticket',
    description: 'Reads what the customer wrote in the ticket on the screen.',
    annotations: { readOnlyHint: true, untrustedContentHint: true },
    execute: () => {
      if (!ticket) throw new Error(`There is no ticket ${id}. Open another with open_ticket.`);
      return ticket;
    },
  });

  function addNote(event: FormEvent<HTMLFormElement>) {
    event.preventDefault();
    const note = String(new FormData(event.currentTarget).get('note'));
    if (ticket?.status === 'closed') throw new Error(`${id} is closed and takes no notes.`);
    setNotes([...notes, note]);
    const submit = event.nativeEvent as AgentSubmit;
    if (submit.agentInvoked) submit.respondWith(Promise.resolve(`Added a note to ${id}.`));
  }

  return (
    <>
      <h1>{ticket ? `${id}: ${ticket.subject}` : 'No such ticket'}</h1>
      <blockquote>{ticket?.message}</blockquote>
      <ul aria-label="Notes">
        {[...new Set(notes)].map((note) => (
          <li key={note}>{note}</li>
        ))}
      </ul>
      <form {...NOTE_TOOL} onSubmit={addNote}>
        <label>
          Note <input name="note" required {...{ toolparamdescription: 'The text of the note.' }} />
        </label>
        <button type="submit">Add note</button>
      </form>
    </>
  );
}
