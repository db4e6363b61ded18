export const page = { name: "Gregory the Grasshopper" };
