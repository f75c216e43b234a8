/** Works through the items in order, at most `size` of them at a time. */
export async function inPool<Item>(
  items: readonly Item[],
  size: number,
  work: (item: Item) => Promise<void>,
): Promise<void> {
  const queue = items.values();
  const takeItems = async (): Promise<void> => {
    for (const item of queue) await work(item);
  };
  await Promise.all(items.slice(0, size).map(takeItems));
}
