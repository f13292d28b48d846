format: 1
size: 13x13
start: A1
goal: M13
buttons:
  - {room: A1, side: south, opens: [A1-B1, B1-C1, C1-C2, B2-C2, B2-B3]}
  - {room: C1, side: west, opens: [A3-B3, A3-A4, A4-B4, B4-B5, A5-B5], closes: [F8-F9]}
  - {room: E1, side: south, opens: [H1-I1, H1-H2, I1-J1, J1-K1, G2-H2]}
  - {room: J1, side: east, opens: [K1-L1, L1-M1, M1-M2, K2-L2, L2-M2]}
  - {room: K2, side: east, opens: [F3-G3, F3-F4, F4-G4, G4-G5, F5-G5], closes: [H4-H5, M4-M5, E6-E7, L12-M12]}
  - {room: L2, side: west, opens: [I2-J2, I2-I3, J2-K2, G3-H3, H3-I3], closes: [K2-K3, E10-F10]}
  - {room: F3, side: east, opens: [F5-F6, H5-I5, H5-H6, F6-G6, G6-H6], closes: [E5-E6]}
  - {room: B4, side: east, opens: [A5-A6, D5-D6, A6-B6, B6-C6, C6-D6], closes: [G3-G4, J6-J7]}
  - {room: B5, side: east, opens: [D2-D3, D3-E3, E3-E4, D4-E4, D4-D5], closes: [H4-H5, C5-D5, I13-J13]}
  - {room: G5, side: east, opens: [K4-K5, I5-J5, J5-J6, K5-K6, J6-K6], closes: [G4-H4, K7-L7]}
  - {room: I5, side: south, opens: [J3-K3, J3-J4, K3-L3, L3-L4, J4-K4], closes: [C10-D10]}
  - {room: K5, side: south, opens: [L4-L5, L5-L6, L6-M6, M6-M7, L7-M7], closes: [A7-B7, F8-G8, F9-G9]}
  - {room: D6, side: south, opens: [D1-E1, D1-D2, E1-F1, F1-G1, G1-G2], closes: [G4-H4, D6-E6, C7-C8, E11-E12]}
  - {room: M6, side: west, opens: [L7-L8, L8-M8, M8-M9, K9-L9, L9-M9], closes: [F8-G8, G10-G11]}
  - {room: M7, side: west, opens: [J7-K7, J7-J8, K7-K8, I8-J8, K8-K9], closes: [G1-H1, G3-G4, F12-F13]}
  - {room: A9, side: south, opens: [A9-A10, A10-A11, A11-A12, A12-B12], closes: [E2-E3, I12-J12]}
  - {room: B9, side: east, opens: [C11-C12, B12-B13, C12-C13, B13-C13], closes: [H4-H5]}
  - {room: I9, side: north, opens: [E9-F9, E9-E10, F9-F10, D10-E10], closes: [B10-C10, E12-E13]}
  - {room: L9, side: west, opens: [I8-I9, I9-I10, F10-G10, G10-H10, H10-I10], closes: [C10-C11, L12-M12]}
  - {room: E10, side: east, opens: [A9-B9, B9-C9, C9-D9, D9-D10], closes: [J8-K8, J10-K10]}
  - {room: C11, side: east, opens: [F11-G11, F11-F12, G11-H11, H11-H12], closes: [C8-C9, I10-J10]}
  - {room: F11, side: west, opens: [I11-I12, H12-H13, I12-I13, H13-I13]}
  - {room: I11, side: south, opens: [I11-J11, J11-K11, K11-K12, J12-K12], closes: [E4-F4]}
  - {room: K11, side: south, opens: [L11-M11, L11-L12, M11-M12, M12-M13], closes: [C7-C8, E10-E11, G13-H13]}
  - {room: I12, side: east, opens: [J12-J13, L12-L13, J13-K13, K13-L13], closes: [B10-B11, G10-G11]}
  - {room: C13, side: north, opens: [C11-D11, D11-D12, D12-E12, E12-F12], closes: [G7-H7]}
