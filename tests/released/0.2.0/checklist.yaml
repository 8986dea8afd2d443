cleared:
  Filleath, the Toxic: [4, 7]
  Our Own: [5]
tqkit: 2
# Written by tqkit: checklist, checksum 7e50a71a
