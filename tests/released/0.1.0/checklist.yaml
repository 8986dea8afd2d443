cleared:
  Filleath, the Toxic: [4, 7]
  Our Own: [5]
tqkit: 1
