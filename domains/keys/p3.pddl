; Three locks in a row, with the keys far apart.
(define (problem castle)
  (:domain keys)
  (:objects
    gate yard chapel stable hall crypt kitchen stairs study tower - room
    gate-yard gate-chapel yard-stable yard-hall chapel-crypt crypt-hall hall-kitchen hall-stairs
    kitchen-stable stairs-study stairs-tower - door
    iron brass gold - key)
  (:init
    (at gate) (hand-free)
    (treasure-in tower) (key-in iron stable) (key-in brass crypt) (key-in gold study)
    (between gate-yard gate yard)
    (between gate-chapel gate chapel)
    (between yard-stable yard stable)
    (between yard-hall yard hall) (locked yard-hall) (fits iron yard-hall)
    (between chapel-crypt chapel crypt)
    (between crypt-hall crypt hall) (locked crypt-hall) (fits iron crypt-hall)
    (between hall-kitchen hall kitchen)
    (between hall-stairs hall stairs) (locked hall-stairs) (fits brass hall-stairs)
    (between kitchen-stable kitchen stable) (locked kitchen-stable) (fits brass kitchen-stable)
    (between stairs-study stairs study)
    (between stairs-tower stairs tower) (locked stairs-tower) (fits gold stairs-tower))
  (:goal (and
    (has-treasure) (at gate))))
