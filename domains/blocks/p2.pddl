; Sort two mixed towers of three.
(define (problem sort)
  (:domain meddled-blocks)
  (:objects
    a b c d e f - block)
  (:init
    (hand-empty)
    (on-table a) (on e a) (on c e) (clear c)
    (on-table d) (on b d) (on f b) (clear f)
    (belongs-on b a) (belongs-on c b)
    (belongs-on e d) (belongs-on f e))
  (:goal (and
    (on b a) (on c b) (on e d) (on f e))))
