# dlx generate -n 5 --rule killer --seed 1
---
size: 9
boxes: 3x3
cages:
  - {sum: 10, cells: r1c1 r2c1 r3c1}
  - {sum: 11, cells: r1c2 r1c3}
  - {sum: 23, cells: r1c4 r1c5 r2c5 r3c4 r3c5}
  - {sum: 23, cells: r1c6 r2c6 r3c6 r4c6}
  - {sum: 10, cells: r1c7 r2c7}
  - {sum: 22, cells: r1c8 r1c9 r2c8 r3c8 r3c9}
  - {sum: 19, cells: r2c2 r3c2 r3c3}
  - {sum: 9, cells: r2c3 r2c4}
  - {sum: 6, cells: r2c9}
  - {sum: 27, cells: r3c7 r4c7 r5c6 r5c7 r6c7}
  - {sum: 16, cells: r4c1 r5c1 r5c2 r6c2}
  - {sum: 8, cells: r4c2 r4c3}
  - {sum: 14, cells: r4c4 r5c4}
  - {sum: 5, cells: r4c5 r5c5}
  - {sum: 19, cells: r4c8 r4c9 r5c8}
  - {sum: 13, cells: r5c3 r6c3}
  - {sum: 3, cells: r5c9 r6c9}
  - {sum: 27, cells: r6c1 r7c1 r8c1 r9c1}
  - {sum: 10, cells: r6c4 r7c4}
  - {sum: 12, cells: r6c5 r6c6}
  - {sum: 18, cells: r6c8 r7c8 r7c9}
  - {sum: 10, cells: r7c2 r8c2 r9c2}
  - {sum: 23, cells: r7c3 r8c3 r8c4 r9c3 r9c4}
  - {sum: 16, cells: r7c5 r8c5}
  - {sum: 6, cells: r7c6 r7c7}
  - {sum: 10, cells: r8c6 r8c7}
  - {sum: 13, cells: r8c8 r8c9 r9c9}
  - {sum: 22, cells: r9c5 r9c6 r9c7 r9c8}
---
size: 9
boxes: 3x3
cages:
  - {sum: 18, cells: r1c1 r1c2 r2c1 r2c2}
  - {sum: 15, cells: r1c3 r1c4 r1c5}
  - {sum: 9, cells: r1c6 r2c6}
  - {sum: 20, cells: r1c7 r1c8 r2c7 r2c8 r3c7}
  - {sum: 19, cells: r1c9 r2c9 r3c9}
  - {sum: 22, cells: r2c3 r2c4 r3c3 r3c4 r4c4}
  - {sum: 15, cells: r2c5 r3c5 r4c5}
  - {sum: 31, cells: r3c1 r3c2 r4c2 r4c3 r5c2}
  - {sum: 11, cells: r3c6 r4c6}
  - {sum: 16, cells: r3c8 r4c8 r4c9 r5c8}
  - {sum: 15, cells: r4c1 r5c1 r6c1 r7c1}
  - {sum: 17, cells: r4c7 r5c7}
  - {sum: 12, cells: r5c3 r5c4}
  - {sum: 15, cells: r5c5 r5c6 r6c5 r6c6}
  - {sum: 11, cells: r5c9 r6c8 r6c9}
  - {sum: 9, cells: r6c2 r7c2}
  - {sum: 11, cells: r6c3 r6c4}
  - {sum: 19, cells: r6c7 r7c5 r7c6 r7c7}
  - {sum: 14, cells: r7c3 r7c4}
  - {sum: 16, cells: r7c8 r7c9}
  - {sum: 13, cells: r8c1 r8c2}
  - {sum: 12, cells: r8c3 r9c3}
  - {sum: 12, cells: r8c4 r8c5 r9c4}
  - {sum: 19, cells: r8c6 r9c5 r9c6}
  - {sum: 10, cells: r8c7 r9c7 r9c8}
  - {sum: 15, cells: r8c8 r8c9 r9c9}
  - {sum: 9, cells: r9c1 r9c2}
---
size: 9
boxes: 3x3
cages:
  - {sum: 9, cells: r1c1 r2c1}
  - {sum: 22, cells: r1c2 r2c2 r2c3 r3c2}
  - {sum: 17, cells: r1c3 r1c4 r1c5}
  - {sum: 11, cells: r1c6 r1c7}
  - {sum: 13, cells: r1c8 r1c9 r2c9}
  - {sum: 16, cells: r2c4 r2c5 r3c5}
  - {sum: 8, cells: r2c6 r3c6 r4c6}
  - {sum: 18, cells: r2c7 r3c7 r4c7}
  - {sum: 9, cells: r2c8 r3c8}
  - {sum: 11, cells: r3c1 r4c1}
  - {sum: 8, cells: r3c3 r3c4}
  - {sum: 26, cells: r3c9 r4c8 r4c9 r5c9 r6c9}
  - {sum: 14, cells: r4c2 r4c3 r5c2}
  - {sum: 10, cells: r4c4 r4c5}
  - {sum: 20, cells: r5c1 r6c1 r6c2}
  - {sum: 20, cells: r5c3 r5c4 r5c5 r6c5}
  - {sum: 14, cells: r5c6 r5c7}
  - {sum: 33, cells: r5c8 r6c8 r7c8 r7c9 r8c8}
  - {sum: 8, cells: r6c3 r6c4 r7c3}
  - {sum: 6, cells: r6c6 r6c7}
  - {sum: 15, cells: r7c1 r7c2}
  - {sum: 16, cells: r7c4 r7c5 r7c6 r7c7}
  - {sum: 5, cells: r8c1 r9c1}
  - {sum: 23, cells: r8c2 r8c3 r9c2 r9c3}
  - {sum: 10, cells: r8c4 r8c5}
  - {sum: 9, cells: r8c6 r8c7}
  - {sum: 14, cells: r8c9 r9c7 r9c8 r9c9}
  - {sum: 20, cells: r9c4 r9c5 r9c6}
---
size: 9
boxes: 3x3
cages:
  - {sum: 29, cells: r1c1 r1c2 r2c1 r2c2 r3c1}
  - {sum: 17, cells: r1c3 r1c4 r1c5}
  - {sum: 14, cells: r1c6 r1c7}
  - {sum: 9, cells: r1c8 r1c9}
  - {sum: 14, cells: r2c3 r2c4 r3c4}
  - {sum: 7, cells: r2c5 r3c5 r3c6}
  - {sum: 8, cells: r2c6 r2c7}
  - {sum: 17, cells: r2c8 r2c9 r3c8}
  - {sum: 11, cells: r3c2 r4c2}
  - {sum: 26, cells: r3c3 r4c3 r5c3 r6c3 r7c3}
  - {sum: 22, cells: r3c7 r4c7 r4c8 r5c7}
  - {sum: 10, cells: r3c9 r4c9}
  - {sum: 19, cells: r4c1 r5c1 r5c2}
  - {sum: 17, cells: r4c4 r4c5 r5c5 r5c6 r6c6}
  - {sum: 4, cells: r4c6}
  - {sum: 21, cells: r5c4 r6c4 r7c4}
  - {sum: 10, cells: r5c8 r5c9}
  - {sum: 6, cells: r6c1 r6c2 r7c1}
  - {sum: 10, cells: r6c5 r7c5}
  - {sum: 29, cells: r6c7 r7c6 r7c7 r7c8 r7c9}
  - {sum: 10, cells: r6c8 r6c9}
  - {sum: 24, cells: r7c2 r8c1 r8c2 r8c3}
  - {sum: 15, cells: r8c4 r8c5}
  - {sum: 7, cells: r8c6 r8c7}
  - {sum: 9, cells: r8c8 r8c9 r9c9}
  - {sum: 12, cells: r9c1 r9c2 r9c3}
  - {sum: 16, cells: r9c4 r9c5 r9c6}
  - {sum: 12, cells: r9c7 r9c8}
---
size: 9
boxes: 3x3
cages:
  - {sum: 3, cells: r1c1 r2c1}
  - {sum: 16, cells: r1c2 r1c3 r1c4}
  - {sum: 15, cells: r1c5 r1c6 r1c7}
  - {sum: 9, cells: r1c8 r2c8}
  - {sum: 11, cells: r1c9 r2c9}
  - {sum: 16, cells: r2c2 r3c1 r3c2}
  - {sum: 17, cells: r2c3 r3c3}
  - {sum: 14, cells: r2c4 r3c4}
  - {sum: 23, cells: r2c5 r2c6 r2c7 r3c5 r3c7}
  - {sum: 14, cells: r3c6 r4c6 r4c7}
  - {sum: 19, cells: r3c8 r3c9 r4c8 r4c9}
  - {sum: 14, cells: r4c1 r5c1 r5c2}
  - {sum: 18, cells: r4c2 r4c3 r4c4 r4c5}
  - {sum: 10, cells: r5c3 r5c4}
  - {sum: 14, cells: r5c5 r5c6}
  - {sum: 26, cells: r5c7 r5c8 r5c9 r6c8 r6c9}
  - {sum: 9, cells: r6c1 r7c1 r7c2}
  - {sum: 23, cells: r6c2 r6c3 r7c3 r8c3 r9c3}
  - {sum: 9, cells: r6c4 r7c4}
  - {sum: 16, cells: r6c5 r7c5}
  - {sum: 8, cells: r6c6 r7c6}
  - {sum: 11, cells: r6c7 r7c7}
  - {sum: 22, cells: r7c8 r7c9 r8c9 r9c9}
  - {sum: 11, cells: r8c1 r8c2}
  - {sum: 9, cells: r8c4 r9c4}
  - {sum: 14, cells: r8c5 r8c6 r9c5 r9c6}
  - {sum: 17, cells: r8c7 r8c8 r9c7 r9c8}
  - {sum: 17, cells: r9c1 r9c2}
