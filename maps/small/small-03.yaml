format: 1
size: 5x5
start: A1
goal: E5
buttons:
  - {room: A1, side: south, opens: [A1-A2, A2-A3, A3-A4, A4-B4], closes: [B1-C1, C1-D1, A2-B2]}
  - {room: B1, side: east, closes: [C4-D4]}
  - {room: B1, side: south, opens: [B4-B5], closes: [A5-B5]}
  - {room: C1, side: west, closes: [C2-C3, A4-A5, C4-C5, E4-E5, C5-D5]}
  - {room: D1, side: east, closes: [B1-C1, C1-D1, C5-D5]}
  - {room: D1, side: south, closes: [C2-D2, A4-A5]}
  - {room: D1, side: west, opens: [A1-A2, B5-C5], closes: [A1-B1, B1-C1, A3-A4, C5-D5]}
  - {room: E1, side: south, opens: [A4-A5], closes: [D1-E1, A2-A3, C2-C3, E4-E5]}
  - {room: A2, side: north, closes: [D2-D3]}
  - {room: B2, side: south, opens: [A2-A3], closes: [C1-D1]}
  - {room: D2, side: north, opens: [C3-C4], closes: [C4-C5]}
  - {room: D2, side: south, opens: [A3-B3], closes: [B1-C1, A5-B5]}
  - {room: E2, side: north, opens: [C1-D1, C3-D3], closes: [B1-C1, A4-B4]}
  - {room: A3, side: east, opens: [C5-D5], closes: [C3-C4, C4-D4, E4-E5]}
  - {room: B3, side: east, closes: [D4-E4, C5-D5]}
  - {room: B3, side: south, opens: [C1-C2], closes: [A2-B2]}
  - {room: C3, side: west, opens: [B4-B5], closes: [D3-D4, A4-A5]}
  - {room: D3, side: west, opens: [D5-E5], closes: [B2-B3, C2-D2, D3-E3, E3-E4, B5-C5]}
  - {room: A4, side: east, opens: [B4-B5, B5-C5], closes: [B1-C1, E2-E3]}
  - {room: B4, side: east, opens: [D5-E5], closes: [C2-D2]}
  - {room: C4, side: south, closes: [B2-C2, A4-A5]}
  - {room: C4, side: west, closes: [C4-C5, B5-C5]}
  - {room: D4, side: north, closes: [B2-B3]}
  - {room: D4, side: east, opens: [A4-A5, B5-C5], closes: [A1-A2, A3-A4]}
  - {room: E4, side: west, opens: [A2-A3]}
  - {room: A5, side: north, opens: [A2-A3], closes: [E1-E2, D2-D3]}
  - {room: A5, side: east, opens: [E2-E3, A4-B4, E4-E5], closes: [E1-E2, B5-C5]}
  - {room: D5, side: north, opens: [C3-C4], closes: [A4-B4]}
