name: Killer
size: 9
boxes: 3x3
cages:
  - {sum: 17, cells: r1c1 r1c2 r1c3 r2c3}
  - {sum: 14, cells: r1c4 r1c5}
  - {sum: 20, cells: r1c6 r2c5 r2c6 r3c5}
  - {sum: 9, cells: r1c7 r1c8}
  - {sum: 11, cells: r1c9 r2c8 r2c9}
  - {sum: 24, cells: r2c1 r2c2 r3c2 r4c2}
  - {sum: 6, cells: r2c4 r3c4}
  - {sum: 18, cells: r2c7 r3c6 r3c7 r4c6 r5c6}
  - {sum: 5, cells: r3c1 r4c1}
  - {sum: 23, cells: r3c3 r4c3 r4c4 r5c3 r6c3}
  - {sum: 15, cells: r3c8 r4c8}
  - {sum: 16, cells: r3c9 r4c9}
  - {sum: 21, cells: r4c5 r5c5 r6c5}
  - {sum: 24, cells: r4c7 r5c7 r6c6 r6c7 r7c7}
  - {sum: 11, cells: r5c1 r5c2}
  - {sum: 31, cells: r5c4 r6c4 r7c3 r7c4 r8c3}
  - {sum: 5, cells: r5c8 r5c9}
  - {sum: 13, cells: r6c1 r7c1}
  - {sum: 10, cells: r6c2 r7c2}
  - {sum: 18, cells: r6c8 r7c8 r8c8 r8c9}
  - {sum: 12, cells: r6c9 r7c9}
  - {sum: 16, cells: r7c5 r8c4 r8c5 r9c4}
  - {sum: 10, cells: r7c6 r8c6}
  - {sum: 18, cells: r8c1 r8c2 r9c1}
  - {sum: 18, cells: r8c7 r9c7 r9c8 r9c9}
  - {sum: 10, cells: r9c2 r9c3}
  - {sum: 10, cells: r9c5 r9c6}
