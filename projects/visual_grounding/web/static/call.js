// Calls the page's own server, which is in server.py.

/** The server understood the request and said no, so it is no use to send it again. */
export class Refusal extends Error {}

export async function call(name, values) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(values) };
  const response = await fetch(`/${name}`, request).catch(() => {
    throw new Error("The server is not running.");
  });
  if (response.ok) return response.json();
  if (response.status === 500) throw new Refusal("The server failed. Its terminal says why.");
  const { error } = await response.json();
  throw new (response.status < 500 ? Refusal : Error)(error);
}
