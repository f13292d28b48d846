; A walker crosses ravines. A leap is quick but may be the last; a rope is safe once it has caught.
(define (domain ravine)
  (:requirements :typing :negative-preconditions :conditional-effects :probabilistic-effects :rewards)
  (:types ledge)
  (:predicates (at ?l - ledge) (faces ?a ?b - ledge) (roped ?a ?b - ledge) (has-rope) (frayed))

  (:action leap
    :parameters (?from ?to - ledge)
    :precondition (and (at ?from) (faces ?from ?to))
    :effect (and (not (at ?from)) (probabilistic 4/5 (at ?to))))

  (:action throw
    :parameters (?from ?to - ledge)
    :precondition (and (at ?from) (faces ?from ?to) (has-rope) (not (roped ?from ?to)))
    :effect (and (decrease (reward) 1)
                 (probabilistic 0.6 (roped ?from ?to)
                                0.1 (and (frayed) (when (frayed) (not (has-rope)))))))

  (:action climb
    :parameters (?from ?to - ledge)
    :precondition (and (at ?from) (roped ?from ?to))
    :effect (and (not (at ?from)) (not (roped ?from ?to)) (at ?to))))
