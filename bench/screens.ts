export async function screens(): Promise<void> {}
