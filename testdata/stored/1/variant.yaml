size: 6
cages:
  - {sum: 10, cells: r1c1 r1c2 r2c1}
  - {sum: 9, cells: r3c3 r4c3 r4c4}
thermos:
  - r6c1 r5c2 r5c3
