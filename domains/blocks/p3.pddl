; Build one tower of seven from three.
(define (problem tower)
  (:domain meddled-blocks)
  (:objects
    a b c d e f g - block)
  (:init
    (hand-empty)
    (on-table c) (on g c) (on a g) (clear a)
    (on-table f) (on b f) (clear b)
    (on-table d) (on e d) (clear e)
    (belongs-on b a) (belongs-on c b) (belongs-on d c) (belongs-on e d) (belongs-on f e)
    (belongs-on g f))
  (:goal (and
    (on b a) (on c b) (on d c) (on e d) (on f e) (on g f))))
