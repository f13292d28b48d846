format: 1
size: 7x7
start: A1
goal: G7
buttons:
  - {room: A1, side: east, opens: [A4-B4, A4-A5], closes: [B2-C2, E3-E4]}
  - {room: A1, side: south, opens: [A1-A2, A2-B2], closes: [D1-D2]}
  - {room: D1, side: east, opens: [D1-E1, E1-F1]}
  - {room: D1, side: south, opens: [F1-G1, G1-G2, G2-G3, G3-G4], closes: [B1-C1, F2-F3]}
  - {room: F1, side: west, opens: [F4-G4, F4-F5], closes: [E3-E4, B4-C4, G6-G7]}
  - {room: B2, side: east, opens: [B2-B3, B3-B4]}
  - {room: B2, side: west, opens: [A5-B5, B5-B6], closes: [D2-D3, F2-F3, G6-G7]}
  - {room: C2, side: south, opens: [C1-C2], closes: [C2-C3, A3-A4, E3-E4, A6-B6]}
  - {room: D2, side: east, opens: [C1-D1]}
  - {room: E2, side: south, opens: [G4-G5, A6-A7], closes: [F1-G1, E2-E3, F5-F6, A6-B6, C6-D6, E6-E7]}
  - {room: C3, side: east, opens: [C2-D2, D2-E2, E2-E3]}
  - {room: G3, side: north, opens: [F6-F7, F7-G7], closes: [F3-G3]}
  - {room: G3, side: south, opens: [B4-C4], closes: [D1-D2]}
  - {room: A4, side: north, opens: [C3-C4, C4-C5], closes: [E5-E6, C7-D7]}
  - {room: B4, side: west, opens: [C5-C6, B6-C6], closes: [B1-C1, B4-B5, E4-F4]}
  - {room: D4, side: north, closes: [B1-C1, B4-C4]}
  - {room: C5, side: west, opens: [C3-D3, D3-E3], closes: [B3-C3]}
  - {room: F5, side: east, opens: [F5-F6], closes: [C7-D7, D7-E7]}
  - {room: C6, side: south, closes: [A2-A3, E3-F3]}
  - {room: G6, side: north, opens: [A3-A4], closes: [G2-G3, B5-C5, E6-F6, C7-D7]}
  - {room: A7, side: east, closes: [A1-B1]}
  - {room: D7, side: east, opens: [C4-C5], closes: [B3-B4]}
