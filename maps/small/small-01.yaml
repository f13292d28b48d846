format: 1
size: 5x5
start: A1
goal: E5
buttons:
  - {room: A1, side: south, opens: [A1-A2, A2-B2], closes: [C1-C2, B2-C2]}
  - {room: A2, side: east, opens: [B4-B5, B5-C5], closes: [A1-B1, B1-B2, A2-A3]}
  - {room: B2, side: south, opens: [B2-B3, B3-B4], closes: [C1-C2, A3-A4, A5-B5]}
  - {room: D2, side: north, opens: [D1-E1, E1-E2], closes: [A3-A4, D3-E3, B4-C4, A5-B5]}
  - {room: E2, side: north, opens: [E2-E3, E3-E4], closes: [C2-D2, C4-D4]}
  - {room: E2, side: south, opens: [D4-E4, D4-D5]}
  - {room: B4, side: east, opens: [D1-D2, D2-D3]}
  - {room: C4, side: west, opens: [A2-A3, C2-D2], closes: [C1-C2, B5-C5]}
  - {room: B5, side: north, opens: [C3-D3, C3-C4, C4-C5]}
  - {room: D5, side: east, opens: [D5-E5], closes: [C2-D2]}
