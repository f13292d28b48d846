# A map that fits the account of Figure 1 in Barták, Brom, Černý and Gemrot (2013).
# Its shortest solution has 4 pushes and 9 moves. Pushing A2's east button leads to a dead end.
format: 1
size: 3x2
start: A1
goal: C2
buttons:
  - {room: A1, side: east, opens: [A1-B1]}
  - {room: B1, side: west, opens: [A1-A2]}
  - {room: A2, side: north, opens: [B1-C1]}
  - {room: A2, side: east, opens: [A2-B2], closes: [A1-A2]}
  - {room: C1, side: west, opens: [B1-B2, B2-C2]}
