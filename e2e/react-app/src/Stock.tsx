import { useWebMCP as useMcpB } from '@mcp-b/react-webmcp';
import { useState } from 'react';
import { useWebMCP as useTool } from 'use-webmcp-tool';
import { useWebMCP } from 'usewebmcp';
import { STOCK } from './data.ts';

export function Stock() {
  const [rows, setRows] = useState(STOCK);
  const setLevel = (item: string, reorderAt: number) =>
    setRows((before) => before.map((row) => (row.item === item ? { ...row, reorderAt } : row)));

  useWebMCP({
    name: 'list_stock',
    description: 'Lists each item with its count and the level at which it is reordered.',
    annotations: { readOnlyHint: true },
    execute: () => rows,
  });

  useMcpB({
    name: 'set_reorder_level',
    description: 'Sets the count at which an item is reordered.',
    inputSchema: {
      type: 'object',
      properties: {
        item: { type: 'string', enum: STOCK.map(({ item }) => item), description: 'The item to change.' },
        level: { type: 'integer', minimum: 0, maximum: 500, description: 'The new level.' },
      },
      required: ['item', 'level'],
    } as const,
    execute: ({ item, level }) => {
      setLevel(item, level);
      return { item, reorderAt: level };
    },
  });

  useTool({
    name: 'sync_supplier',
    description: 'Asks the supplier for the latest counts.',
    execute: async () => {
      const response = await fetch('/api/supplier/sync', { method: 'POST' });
      if (response.ok) return 'The counts are up to date.';
      console.error('Supplier sync failed with status', response.status);
      throw new Error('Request failed');
    },
  });

  return (
    <>
      <h1>Stock</h1>
      <table>
        <thead>
          <tr>
            <th>Item</th>
            <th>In stock</th>
            <th>Reorder at</th>
            <th>Status</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ item, inStock, reorderAt }) => (
            <tr key={item}>
              <th scope="row">{item}</th>
              <td>{inStock}</td>
              <td>
                <input
                  type="number"
                  aria-label="Reorder at"
                  value={reorderAt}
                  onChange={(event) => setLevel(item, Number(event.target.value))}
                />
              </td>
              <td>{inStock <= reorderAt ? 'Low' : 'Enough'}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </>
  );
}
