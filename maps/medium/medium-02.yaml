format: 1
size: 7x7
start: A1
goal: G7
buttons:
  - {room: A1, side: east, opens: [B3-B4, B4-C4], closes: [C5-D5, D6-E6]}
  - {room: A1, side: south, opens: [A1-B1, B1-B2, B2-B3], closes: [A4-A5]}
  - {room: C1, side: east, opens: [F1-F2, C6-D6], closes: [D2-D3, F4-G4, B5-C5]}
  - {room: B2, side: east, opens: [E3-E4], closes: [F3-G3, D4-D5]}
  - {room: C2, side: north, closes: [D4-D5]}
  - {room: C2, side: west, closes: [C1-C2, D1-E1]}
  - {room: D2, side: east, closes: [B5-B6, E7-F7]}
  - {room: F2, side: north, closes: [C2-D2]}
  - {room: F2, side: east, closes: [C1-C2, A4-B4, F7-G7]}
  - {room: G2, side: north, opens: [A5-A6, F5-G5], closes: [A1-B1, C5-C6]}
  - {room: B3, side: north, closes: [C1-D1]}
  - {room: B3, side: east, opens: [D3-E3, D3-D4], closes: [G4-G5]}
  - {room: C3, side: west, opens: [C7-D7], closes: [B6-C6]}
  - {room: D3, side: east, opens: [C1-C2, D3-E3]}
  - {room: E3, side: south, opens: [F7-G7], closes: [C3-C4, G5-G6]}
  - {room: F3, side: north, opens: [D2-E2, C3-D3], closes: [B2-B3, B6-C6]}
  - {room: G3, side: north, opens: [E3-F3], closes: [A1-A2]}
  - {room: G3, side: south, closes: [A3-B3, D4-D5, A6-A7, E6-E7, B7-C7]}
  - {room: G3, side: west, opens: [A1-A2, D4-E4, E5-F5], closes: [B1-C1, F1-F2, B5-C5]}
  - {room: B4, side: east, opens: [E4-F4], closes: [C2-C3, F2-G2, G2-G3]}
  - {room: B4, side: west, opens: [C5-D5], closes: [D2-D3, F5-G5]}
  - {room: C4, side: south, opens: [B5-B6, F5-G5], closes: [A1-A2, D3-D4]}
  - {room: C4, side: west, opens: [C4-D4], closes: [A5-A6, E5-E6]}
  - {room: D4, side: east, opens: [E7-F7], closes: [F1-F2, D5-D6, D6-D7]}
  - {room: D4, side: west, opens: [F4-F5, F5-F6, F6-F7], closes: [A5-B5, B7-C7]}
  - {room: E4, side: east, opens: [D7-E7], closes: [B4-B5]}
  - {room: C5, side: north, closes: [C1-C2]}
  - {room: D5, side: west, opens: [D1-E1], closes: [C3-C4, F4-G4]}
  - {room: G5, side: north, closes: [D3-E3, B4-C4, D4-E4]}
  - {room: A6, side: north, opens: [E3-F3, B6-B7]}
  - {room: B6, side: west, closes: [E1-F1, G3-G4, B6-C6, C7-D7, F7-G7]}
  - {room: C6, side: east, closes: [C6-C7]}
  - {room: E6, side: south, closes: [D1-D2, B3-C3, D3-D4, B4-B5, F6-G6]}
  - {room: F6, side: north, opens: [G5-G6], closes: [C7-D7]}
  - {room: G6, side: north, closes: [A1-A2, F1-G1, F4-G4]}
  - {room: B7, side: north, closes: [A1-A2]}
  - {room: B7, side: west, closes: [D5-D6]}
  - {room: E7, side: north, closes: [D2-D3, G4-G5, F5-F6, E6-F6]}
  - {room: F7, side: east, closes: [A1-A2, B1-C1]}
  - {room: G7, side: north, opens: [C4-D4]}
