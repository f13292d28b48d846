; A thief who can carry one key at a time fetches a treasure from behind locked doors.
(define (domain keys)
  (:requirements :adl)
  (:types room door key)
  (:predicates
    (at ?r - room)
    (between ?d - door ?a ?b - room)
    (locked ?d - door)
    (jammed ?d - door)
    (fits ?k - key ?d - door)
    (key-in ?k - key ?r - room)
    (holding ?k - key)
    (treasure-in ?r - room)
    (has-treasure)
    (hand-free))

  (:action walk
    :parameters (?from ?to - room ?d - door)
    :precondition (and (at ?from) (or (between ?d ?from ?to) (between ?d ?to ?from))
                       (not (locked ?d)) (not (jammed ?d)))
    :effect (and (not (at ?from)) (at ?to)))

  (:action take
    :parameters (?k - key ?r - room)
    :precondition (and (at ?r) (key-in ?k ?r) (hand-free))
    :effect (and (holding ?k) (not (key-in ?k ?r)) (not (hand-free))))

  (:action drop
    :parameters (?k - key ?r - room)
    :precondition (and (at ?r) (holding ?k))
    :effect (and (key-in ?k ?r) (not (holding ?k)) (hand-free)))

  (:action unlock
    :parameters (?d - door ?k - key ?r - room)
    :precondition (and (at ?r) (holding ?k) (fits ?k ?d) (locked ?d)
                       (exists (?other - room) (or (between ?d ?r ?other) (between ?d ?other ?r))))
    :effect (not (locked ?d)))

  (:action steal
    :parameters (?r - room)
    :precondition (and (at ?r) (treasure-in ?r))
    :effect (and (has-treasure) (not (treasure-in ?r))))

  ; The rest are the warden's. In experiment.yaml they are events, which the thief cannot perform.

  (:action warden-locks
    :parameters (?d - door)
    :precondition (and (not (locked ?d)) (exists (?k - key) (fits ?k ?d)))
    :effect (locked ?d))

  (:action warden-leaves-open
    :parameters (?d - door)
    :precondition (locked ?d)
    :effect (not (locked ?d))))
