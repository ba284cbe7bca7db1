/** Gives the browser the cookie of a workspace that was set up through the API. */
export function joinDesk(page, desk, role = "rep") {
  const headers = { Authorization: `Bearer ${desk.token}` };
  return page.request.put("/api/session", { headers, data: { role }, failOnStatusCode: true });
}
