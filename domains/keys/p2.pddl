; Two ways into the library, each with its own key.
(define (problem manor)
  (:domain keys)
  (:objects
    gate hall yard shed kitchen library cellar vault - room
    gate-hall gate-yard yard-shed yard-kitchen hall-kitchen hall-library kitchen-cellar
    cellar-library library-vault - door
    iron brass gold - key)
  (:init
    (at gate) (hand-free)
    (treasure-in vault) (key-in iron shed) (key-in brass hall) (key-in gold cellar)
    (between gate-hall gate hall)
    (between gate-yard gate yard)
    (between yard-shed yard shed)
    (between yard-kitchen yard kitchen)
    (between hall-kitchen hall kitchen)
    (between hall-library hall library) (locked hall-library) (fits iron hall-library)
    (between kitchen-cellar kitchen cellar) (locked kitchen-cellar) (fits brass kitchen-cellar)
    (between cellar-library cellar library)
    (between library-vault library vault) (locked library-vault) (fits gold library-vault))
  (:goal (and
    (has-treasure) (at gate))))
