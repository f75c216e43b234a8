/**
 * Makes `instanceof` hold for the errors of any copy of a class. A bundler may bundle a package and leave another
 * copy of it in `node_modules`. A subclass inherits this, so tell its errors apart by a field.
 */
export function recogniseAcrossCopies(errorClass: { prototype: Error }, name: string): void {
  const brand = Symbol.for(`b4.${name}`);
  Object.defineProperty(errorClass.prototype, brand, { value: true });
  Object.defineProperty(errorClass, Symbol.hasInstance, {
    value: (error: unknown) => error instanceof Error && brand in error,
  });
}
