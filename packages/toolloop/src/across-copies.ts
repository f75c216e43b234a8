/**
 * Makes `instanceof` hold for the errors of any copy of a class. A bundler may bundle a package and leave another
 * copy of it in `node_modules`.
 */
export function recogniseAcrossCopies(errorClass: { prototype: Error }, name: string): void {
  const brand = Symbol.for(`b4.${name}`);
  Object.defineProperty(errorClass.prototype, brand, { value: true });
  Object.defineProperty(errorClass, Symbol.hasInstance, {
    value(this: unknown, error: unknown): boolean {
      // A subclass inherits this, and must not claim every error of its base.
      if (this !== errorClass) return Function.prototype[Symbol.hasInstance].call(this, error);
      return error instanceof Error && brand in error;
    },
  });
}
