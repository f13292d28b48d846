format: 1
size: 10x10
start: A1
goal: J10
buttons:
  - {room: A1, side: east, opens: [B1-B2], closes: [H6-H7]}
  - {room: A1, side: south, opens: [A1-A2, A2-B2]}
  - {room: B1, side: south, opens: [B1-C1, C1-D1], closes: [H1-I1, A5-A6, B7-B8]}
  - {room: B1, side: west, opens: [G1-H1], closes: [G6-G7, G10-H10]}
  - {room: C1, side: south, opens: [H1-H2], closes: [E6-F6, G6-G7, G8-H8, C9-C10, I9-J9]}
  - {room: G1, side: west, opens: [H2-H3, G3-H3, G3-G4], closes: [E3-E4, B5-B6, C6-C7, E6-F6, H9-I9]}
  - {room: B2, side: south, opens: [F1-G1]}
  - {room: B2, side: west, opens: [D1-E1, E1-F1], closes: [H3-H4, G5-G6, C7-D7]}
  - {room: D2, side: north, closes: [I5-J5, H9-I9]}
  - {room: H3, side: north, opens: [H5-H6], closes: [B3-C3, G7-H7, E8-E9]}
  - {room: G4, side: north, opens: [G4-H4, H4-H5], closes: [C9-D9]}
  - {room: H4, side: east, opens: [I7-J7, J7-J8, I8-J8], closes: [F3-G3]}
  - {room: H5, side: east, opens: [A1-A2, G8-H8], closes: [D1-D2, H1-H2, C4-C5, C5-D5]}
  - {room: C6, side: north, closes: [B2-B3, C3-D3, B8-B9, E8-F8]}
  - {room: D6, side: west, opens: [H9-I9], closes: [I4-I5]}
  - {room: F6, side: south, opens: [D7-D8, G10-H10], closes: [E8-F8, H8-I8]}
  - {room: G6, side: east, opens: [E3-F3], closes: [G1-H1, E6-F6, I7-I8, F10-G10]}
  - {room: G6, side: west, opens: [A5-B5, C10-D10], closes: [F4-F5]}
  - {room: H6, side: north, opens: [H6-I6, I6-I7], closes: [A6-B6, E6-E7, F10-G10]}
  - {room: A7, side: east, opens: [F3-F4, G4-H4], closes: [F1-G1, G8-G9]}
  - {room: B7, side: west, closes: [E7-E8]}
  - {room: I7, side: east, opens: [I8-I9]}
  - {room: I7, side: west, opens: [I10-J10]}
  - {room: C8, side: west, closes: [C3-D3, E4-F4, I6-I7]}
  - {room: F8, side: north, opens: [H3-H4], closes: [H8-I8]}
  - {room: G8, side: south, opens: [H2-H3, B6-C6], closes: [C7-C8]}
  - {room: I8, side: north, opens: [I9-I10]}
  - {room: F9, side: east, opens: [A6-B6], closes: [C8-D8, I8-J8]}
  - {room: I9, side: west, opens: [C7-C8]}
  - {room: E10, side: north, opens: [I8-I9], closes: [E2-F2, F2-G2, A6-B6]}
