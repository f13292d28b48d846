format: 1
size: 5x5
start: A1
goal: E5
buttons:
  - {room: A1, side: east, opens: [D1-E1, E1-E2], closes: [A5-B5]}
  - {room: A1, side: south, opens: [A1-B1, B1-C1, C1-D1], closes: [D2-E2]}
  - {room: B1, side: east, opens: [B3-B4], closes: [D2-D3, A3-B3]}
  - {room: C1, side: east, opens: [A2-B2, D3-E3], closes: [A2-A3]}
  - {room: C1, side: west, closes: [A2-B2, C2-C3]}
  - {room: D1, side: south, opens: [D2-D3, E2-E3, D3-E3], closes: [A2-A3, B3-C3]}
  - {room: D1, side: west, closes: [B1-B2]}
  - {room: E1, side: west, opens: [B2-C2, C2-D2], closes: [C2-C3]}
  - {room: B2, side: east, opens: [C1-C2, E3-E4, D5-E5]}
  - {room: B2, side: south, opens: [A3-A4]}
  - {room: B2, side: west, opens: [B1-B2, D1-D2], closes: [C2-D2]}
  - {room: C2, side: north, opens: [C1-C2, B3-C3], closes: [D1-D2, B2-C2, E4-E5]}
  - {room: D2, side: east, closes: [A2-B2]}
  - {room: D2, side: south, closes: [D5-E5]}
  - {room: E2, side: north, closes: [B1-C1, C4-C5]}
  - {room: E2, side: west, opens: [B2-B3], closes: [A2-B2]}
  - {room: A3, side: north, opens: [A4-B4], closes: [B3-C3, E3-E4]}
  - {room: A3, side: east, opens: [C3-D3, D5-E5], closes: [D1-E1]}
  - {room: B3, side: east, opens: [A3-B3], closes: [B1-B2, B3-B4, E3-E4]}
  - {room: B3, side: south, opens: [C3-D3], closes: [C1-D1, D1-D2, A3-B3]}
  - {room: C3, side: north, closes: [C1-D1, B2-B3]}
  - {room: C3, side: east, opens: [D5-E5], closes: [B2-C2, A5-B5, C5-D5]}
  - {room: C3, side: west, opens: [A2-A3, A4-A5], closes: [B1-B2, A4-B4]}
  - {room: D3, side: west, opens: [D2-E2], closes: [D1-E1]}
  - {room: E3, side: south, opens: [A5-B5]}
  - {room: A4, side: north, opens: [C5-D5], closes: [B1-B2, B4-C4, C4-D4]}
  - {room: A4, side: east, opens: [D3-D4]}
  - {room: A4, side: south, opens: [B4-B5, B5-C5], closes: [A1-A2, B1-B2, C4-D4, C4-C5, E4-E5]}
  - {room: B4, side: east, opens: [D5-E5]}
  - {room: B4, side: south, opens: [B1-C1], closes: [A1-B1]}
  - {room: B4, side: west, opens: [D1-D2]}
  - {room: C4, side: east, opens: [C1-C2]}
  - {room: C4, side: south, opens: [B3-C3], closes: [B1-B2, C1-C2, E1-E2, A5-B5]}
  - {room: C4, side: west, opens: [A4-A5, D5-E5], closes: [A4-B4, D4-E4]}
  - {room: D4, side: north, opens: [E1-E2, B4-B5, D4-E4], closes: [B1-C1, C1-C2]}
  - {room: D4, side: east, closes: [A3-B3]}
  - {room: D4, side: west, closes: [C1-D1, C3-C4]}
  - {room: E4, side: north, opens: [A1-A2], closes: [D2-D3, B3-B4, B4-C4, B5-C5]}
  - {room: E4, side: west, closes: [E2-E3]}
  - {room: A5, side: north, closes: [C1-D1, C2-C3, C4-D4]}
  - {room: B5, side: north, closes: [B2-C2, D3-E3, C4-D4]}
  - {room: C5, side: north, opens: [B1-C1], closes: [E2-E3, A4-A5]}
  - {room: C5, side: east, closes: [E1-E2, B2-B3, B3-B4, E3-E4]}
  - {room: D5, side: west, opens: [A1-A2, B1-C1, B3-C3, B3-B4]}
  - {room: E5, side: west, closes: [B2-C2, A4-B4, C4-C5]}
