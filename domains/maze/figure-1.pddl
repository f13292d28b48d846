; The map of maps/figure-1.yaml.
(define (problem maze-3x2)
  (:domain maze)
  (:objects
    a1 b1 c1 a2 b2 c2 - room
    a1-b1 a1-a2 b1-c1 b1-b2 c1-c2 a2-b2 b2-c2 - door
    a1-east b1-west c1-west a2-north a2-east - button)
  (:init
    (at a1)
    (leads a1-b1 a1 b1) (leads a1-b1 b1 a1)
    (leads a1-a2 a1 a2) (leads a1-a2 a2 a1)
    (leads b1-c1 b1 c1) (leads b1-c1 c1 b1)
    (leads b1-b2 b1 b2) (leads b1-b2 b2 b1)
    (leads c1-c2 c1 c2) (leads c1-c2 c2 c1)
    (leads a2-b2 a2 b2) (leads a2-b2 b2 a2)
    (leads b2-c2 b2 c2) (leads b2-c2 c2 b2)
    (in a1-east a1) (opens a1-east a1-b1)
    (in b1-west b1) (opens b1-west a1-a2)
    (in c1-west c1) (opens c1-west b1-b2) (opens c1-west b2-c2)
    (in a2-north a2) (opens a2-north b1-c1)
    (in a2-east a2) (opens a2-east a2-b2) (closes a2-east a1-a2))
  (:goal (at c2)))
