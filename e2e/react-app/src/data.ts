export const TICKETS = [
  { id: 'T-101', subject: 'Grinder jams', status: 'open', message: 'It stops after ten seconds.' },
  { id: 'T-102', subject: 'Late delivery', status: 'open', message: 'The beans were due on Monday.' },
  { id: 'T-103', subject: 'Wrong invoice', status: 'closed', message: 'We were billed twice.' },
  { id: 'T-104', subject: 'Leaking kettle', status: 'open', message: 'It drips from the base.' },
  { id: 'T-105', subject: 'Late refund', status: 'closed', message: 'Nothing has arrived yet.' },
];

export const STOCK = [
  { item: 'Oat milk', inStock: 14, reorderAt: 12 },
  { item: 'Whole milk', inStock: 30, reorderAt: 20 },
  { item: 'Espresso beans', inStock: 9, reorderAt: 6 },
  { item: 'Decaf beans', inStock: 4, reorderAt: 3 },
  { item: 'Green tea', inStock: 22, reorderAt: 10 },
  { item: 'Cocoa', inStock: 7, reorderAt: 5 },
  { item: 'Paper cups', inStock: 400, reorderAt: 150 },
  { item: 'Napkins', inStock: 900, reorderAt: 250 },
];
