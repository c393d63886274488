/** Advisory lock keys. The high bits spell "unm", to stay clear of other programs on the same database. */
export const LOCKS = { migrate: 0x756e6d01, import: 0x756e6d02, edit: 0x756e6d03 } as const;
