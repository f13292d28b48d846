; One hand builds towers of blocks, while a meddler moves blocks too.
(define (domain meddled-blocks)
  (:requirements :strips :typing :negative-preconditions :equality)
  (:types block)
  (:predicates
    (on ?top ?below - block)
    (on-table ?b - block)
    (clear ?b - block)
    (holding ?b - block)
    (hand-empty)
    (belongs-on ?top ?below - block))

  (:action pick-up
    :parameters (?b - block)
    :precondition (and (hand-empty) (clear ?b) (on-table ?b))
    :effect (and (holding ?b) (not (hand-empty)) (not (clear ?b)) (not (on-table ?b))))

  (:action put-down
    :parameters (?b - block)
    :precondition (holding ?b)
    :effect (and (on-table ?b) (clear ?b) (hand-empty) (not (holding ?b))))

  (:action unstack
    :parameters (?top ?below - block)
    :precondition (and (hand-empty) (clear ?top) (on ?top ?below))
    :effect (and (holding ?top) (clear ?below)
                 (not (hand-empty)) (not (clear ?top)) (not (on ?top ?below))))

  (:action stack
    :parameters (?top ?below - block)
    :precondition (and (holding ?top) (clear ?below) (not (= ?top ?below)))
    :effect (and (on ?top ?below) (clear ?top) (hand-empty)
                 (not (holding ?top)) (not (clear ?below))))

  ; The rest are the meddler's. In experiment.yaml they are events, which the hand cannot perform.

  (:action knock-off
    :parameters (?top ?below - block)
    :precondition (and (clear ?top) (on ?top ?below) (belongs-on ?top ?below))
    :effect (and (on-table ?top) (clear ?below) (not (on ?top ?below))))

  (:action take-away
    :parameters (?top ?below - block)
    :precondition (and (clear ?top) (on ?top ?below) (not (belongs-on ?top ?below)))
    :effect (and (on-table ?top) (clear ?below) (not (on ?top ?below))))

  (:action put-in-place
    :parameters (?top ?below - block)
    :precondition (and (clear ?top) (on-table ?top) (clear ?below) (belongs-on ?top ?below))
    :effect (and (on ?top ?below) (not (on-table ?top)) (not (clear ?below)))))
