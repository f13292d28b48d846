; The maze of Bartak, Brom, Cerny and Gemrot (2013): rooms on a grid, a door in every corridor, and
; buttons that open some doors and close others. `replan maze pddl MAP --lifted` writes a problem.
(define (domain maze)
  (:requirements :strips :typing :conditional-effects)
  (:types room door button)
  (:predicates
    (at ?r - room)
    (open ?d - door)
    (leads ?d - door ?from ?to - room)
    (in ?b - button ?r - room)
    (opens ?b - button ?d - door)
    (closes ?b - button ?d - door))

  (:action move
    :parameters (?from ?to - room ?d - door)
    :precondition (and (at ?from) (leads ?d ?from ?to) (open ?d))
    :effect (and (not (at ?from)) (at ?to)))

  (:action push
    :parameters (?r - room ?b - button)
    :precondition (and (at ?r) (in ?b ?r))
    :effect (and
      (forall (?d - door) (when (opens ?b ?d) (open ?d)))
      (forall (?d - door) (when (closes ?b ?d) (not (open ?d)))))))
