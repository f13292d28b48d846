; A van with room for two parcels delivers them over roads that can close.
(define (domain deliveries)
  (:requirements :strips :typing :disjunctive-preconditions :action-costs)
  (:types town road parcel shelf)
  (:predicates
    (van-at ?t - town)
    (parcel-at ?p - parcel ?t - town)
    (on ?p - parcel ?s - shelf)
    (free ?s - shelf)
    (joins ?r - road ?a ?b - town)
    (closed ?r - road))
  (:functions (total-cost) (length ?r - road) - number)

  (:action drive
    :parameters (?from ?to - town ?r - road)
    :precondition (and (van-at ?from) (not (closed ?r))
                       (or (joins ?r ?from ?to) (joins ?r ?to ?from)))
    :effect (and (not (van-at ?from)) (van-at ?to) (increase (total-cost) (length ?r))))

  (:action load
    :parameters (?p - parcel ?s - shelf ?t - town)
    :precondition (and (van-at ?t) (parcel-at ?p ?t) (free ?s))
    :effect (and (not (parcel-at ?p ?t)) (not (free ?s)) (on ?p ?s) (increase (total-cost) 1)))

  (:action unload
    :parameters (?p - parcel ?s - shelf ?t - town)
    :precondition (and (van-at ?t) (on ?p ?s))
    :effect (and (not (on ?p ?s)) (free ?s) (parcel-at ?p ?t) (increase (total-cost) 1))))
