/**
 * What is under way just now. Not a `Set`: each table that one outgrows points to the next and keeps its entries,
 * so in a set that lives long and changes often, V8 keeps finished work until a full collection.
 */
export class Roster<Member> {
  readonly #members: Member[] = [];

  get members(): readonly Member[] {
    return this.#members;
  }

  /** Keeps the member until `work` settles. */
  keep(member: Member, work: Promise<unknown>): void {
    const leave = (): void => void this.#members.splice(this.#members.indexOf(member), 1);
    this.#members.push(member);
    work.then(leave, leave);
  }
}
