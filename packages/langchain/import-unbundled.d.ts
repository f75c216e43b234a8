/** For an optional package. A bundler resolves every literal `import()`, and fails the build if one is missing. */
export function importUnbundled<Module>(name: string): Promise<Module>;
