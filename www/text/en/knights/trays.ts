export const trays = {
  rolled: (red: number, yellow: number, face: string) =>
    `Last roll: red ${red}, yellow ${yellow} and the ${face}`,
  redShows: (value: number) => `Red die: ${value}`,
  yellowShows: (value: number) => `Yellow die: ${value}`,
  eventShows: (face: string) => `Event die: ${face}`,
  deck: (track: string) => `${track} cards`,
  defence: "Active knights’ strength",
  level: (track: string) => `${track} level`,
  holdsMetropolis: "Holds the metropolis",
  metropolises: "Metropolises",
  pointCards: "Point cards",
  merchant: "Merchant",
};
