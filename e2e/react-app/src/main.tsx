import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter, Route, Routes } from 'react-router';
import { Admin } from './Admin.tsx';
import { Layout } from './Layout.tsx';
import { Stock } from './Stock.tsx';
import { Ticket } from './Ticket.tsx';
import { Tickets } from './Tickets.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <BrowserRouter>
      <Routes>
        <Route element={<Layout />}>
          <Route index element={<Tickets />} />
          <Route path="tickets/:id" element={<Ticket />} />
          <Route path="stock" element={<Stock />} />
          <Route path="admin" element={<Admin />} />
        </Route>
      </Routes>
    </BrowserRouter>
  </StrictMode>,
);
