format: 1
size: 5x5
start: A1
goal: E5
buttons:
  - {room: A1, side: east, opens: [A1-B1], closes: [B4-C4, C4-D4, C5-D5]}
  - {room: A1, side: south, opens: [C5-D5]}
  - {room: B1, side: east, opens: [B1-C1, C1-C2, C2-D2], closes: [C1-D1, B2-C2]}
  - {room: B1, side: south, closes: [C1-C2, E1-E2, B4-B5, A5-B5, B5-C5]}
  - {room: C1, side: south, opens: [E1-E2, E2-E3], closes: [B1-B2, A3-B3]}
  - {room: E1, side: south, closes: [D1-E1, D3-E3]}
  - {room: A2, side: south, opens: [B1-B2], closes: [C1-C2]}
  - {room: C2, side: north, closes: [B1-B2, B4-C4]}
  - {room: C2, side: east, opens: [D1-E1, D1-D2], closes: [A1-A2, C2-C3, D3-E3, A4-A5]}
  - {room: C2, side: west, closes: [D1-E1, E3-E4]}
  - {room: D2, side: south, opens: [C2-C3], closes: [A1-A2, C1-C2, D1-D2]}
  - {room: D2, side: west, closes: [D1-E1, D3-D4]}
  - {room: E2, side: north, opens: [E3-E4], closes: [B4-C4]}
  - {room: E2, side: south, opens: [C1-C2], closes: [E2-E3, C3-D3, B5-C5]}
  - {room: A3, side: east, closes: [C2-D2, D2-D3]}
  - {room: A3, side: south, opens: [A1-B1, A3-A4], closes: [B3-B4]}
  - {room: B3, side: north, opens: [C1-D1], closes: [E4-E5, D5-E5]}
  - {room: B3, side: east, opens: [D2-E2], closes: [C1-D1]}
  - {room: B3, side: south, closes: [A3-A4, E3-E4, D4-D5]}
  - {room: B3, side: west, closes: [B3-C3]}
  - {room: C3, side: east, opens: [E2-E3, B3-B4], closes: [B2-B3, C2-D2, A5-B5]}
  - {room: C3, side: south, opens: [D2-E2, C4-D4], closes: [D3-D4, E4-E5]}
  - {room: B4, side: north, opens: [B1-B2], closes: [B1-C1, D2-D3]}
  - {room: B4, side: east, opens: [C2-D2, A3-B3, B3-C3]}
  - {room: B4, side: south, opens: [B2-C2, B4-C4], closes: [E2-E3, B3-B4, E3-E4]}
  - {room: D4, side: north, opens: [E4-E5], closes: [B1-B2, D3-E3, D5-E5]}
  - {room: D4, side: south, opens: [B2-C2, A4-A5, B4-C4], closes: [E3-E4]}
  - {room: D4, side: west, closes: [D2-D3]}
  - {room: E4, side: north, opens: [E4-E5], closes: [D5-E5]}
  - {room: E4, side: south, closes: [B1-C1]}
  - {room: E4, side: west, opens: [A1-B1, D3-E3], closes: [B4-C4]}
  - {room: A5, side: north, opens: [A3-A4], closes: [E4-E5]}
  - {room: B5, side: east, opens: [A4-A5], closes: [D4-D5]}
  - {room: B5, side: west, opens: [B2-C2], closes: [A1-B1, E1-E2]}
  - {room: D5, side: west, closes: [B2-C2, D2-D3, C4-C5]}
  - {room: E5, side: west, closes: [C2-C3]}
