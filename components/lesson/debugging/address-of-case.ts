/** The page that has this debugging case alone. */
export function addressOfCase(id: string): string {
  return `/debug/${id}/`;
}
