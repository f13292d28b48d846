; One key opens the way to the other.
(define (problem cottage)
  (:domain keys)
  (:objects
    gate hall shed study vault - room
    gate-hall gate-shed hall-study hall-vault - door
    iron gold - key)
  (:init
    (at gate) (hand-free)
    (treasure-in vault) (key-in iron shed) (key-in gold study)
    (between gate-hall gate hall)
    (between gate-shed gate shed)
    (between hall-study hall study) (locked hall-study) (fits iron hall-study)
    (between hall-vault hall vault) (locked hall-vault) (fits gold hall-vault))
  (:goal (and
    (has-treasure) (at gate))))
