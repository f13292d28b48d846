format: 1
size: 5x5
start: A1
goal: E5
buttons:
  - {room: A1, side: south, opens: [A1-B1, B1-B2, C1-C2, B2-C2], closes: [B4-C4, E4-E5]}
  - {room: C1, side: east, opens: [E2-E3], closes: [C2-D2, C3-C4, D3-E3, C5-D5]}
  - {room: C1, side: south, closes: [D3-D4]}
  - {room: C1, side: west, opens: [B2-C2], closes: [D2-E2]}
  - {room: D1, side: south, opens: [E3-E4, D4-E4], closes: [A2-A3, C2-D2]}
  - {room: A2, side: south, opens: [B5-C5], closes: [B1-C1, A2-A3]}
  - {room: C2, side: south, opens: [C1-D1, D1-D2, D2-E2]}
  - {room: A3, side: south, closes: [B5-C5]}
  - {room: B3, side: east, opens: [B1-C1], closes: [A5-B5]}
  - {room: C3, side: south, closes: [E1-E2, E2-E3, E4-E5]}
  - {room: D3, side: south, opens: [D3-D4], closes: [D5-E5]}
  - {room: E3, side: west, opens: [D3-E3], closes: [C1-D1, D2-D3]}
  - {room: A4, side: north, closes: [B2-C2, B3-B4, C3-D3]}
  - {room: B4, side: south, opens: [C1-D1]}
  - {room: D4, side: west, closes: [D1-E1, A4-A5, D4-E4, C5-D5]}
  - {room: E4, side: west, opens: [D4-D5, D5-E5]}
  - {room: B5, side: west, opens: [B2-C2, B3-C3], closes: [A2-B2, B3-B4]}
  - {room: D5, side: east, opens: [C2-C3], closes: [B4-C4, B4-B5]}
  - {room: D5, side: west, closes: [C3-D3]}
