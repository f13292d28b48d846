# Reference values from Barták, Brom, Černý and Gemrot, "Planning and Reactive Agents in Dynamic
# Game Environments: An Experimental Study", ICAART 2013. No result of ours is computed from them.

table-2:  # maps, atoms, actions
  small: [9, 65, 90-160]
  medium: [9, 133, 190-336]
  large: [9, 280, 390-720]
  13x13: [4, 481, 650-1248]

table-3:  # success rate
  small: {blackbox: 0.80, ff: 0.80, probe: 0.76, sgplan: 0.80, greedy: 0.61, random: 0.64, inactive: 0.25}
  medium: {blackbox: 0.69, ff: 0.66, probe: 0.63, sgplan: 0.67, greedy: 0.57, random: 0.52, inactive: 0.30}
  large: {blackbox: 0.51, ff: 0.48, probe: 0.46, sgplan: 0.48, greedy: 0.56, random: 0.40, inactive: 0.32}
  13x13: {blackbox: 0.40, ff: 0.43, probe: 0.42, sgplan: 0.44, greedy: 0.68, random: 0.42, inactive: 0.38}
  all: {blackbox: 0.60, ff: 0.59, probe: 0.57, sgplan: 0.60, greedy: 0.61, random: 0.50, inactive: 0.31}

table-4:  # seconds to the goal: mean, standard deviation
  small: {blackbox: [23.3, 13], ff: [28.2, 19], probe: [28.1, 15], sgplan: [24.7, 14], greedy: [32.4, 19]}
  medium: {blackbox: [42.7, 27], ff: [46.0, 30], probe: [50.2, 31], sgplan: [46.2, 30], greedy: [58.6, 38]}
  large: {blackbox: [72.1, 46], ff: [75.7, 49], probe: [85.6, 51], sgplan: [78.5, 49], greedy: [96.5, 58]}
  13x13: {blackbox: [214, 188], ff: [167, 144], probe: [206, 167], sgplan: [181, 172], greedy: [253, 218]}
