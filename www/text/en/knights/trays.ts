export const trays = {
  rolled: (red: number, yellow: number, face: string) =>
    `Last roll: red ${red}, yellow ${yellow} and the ${face}`,
  redShows: (value: number) => `Red die: ${value}`,
  yellowShows: (value: number) => `Yellow die: ${value}`,
  eventShows: (face: string) => `Event die: ${face}`,
  deck: (track: string) => `${track} cards`,
  defence: "Defence",
  level: (track: string) => `${track} level`,
  holdsMetropolis: (track: string) => `${track} metropolis`,
  metropolises: "Metropolises",
  merchant: "Merchant",
};
