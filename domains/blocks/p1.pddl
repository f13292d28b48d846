; Turn a tower of four upside down.
(define (problem flip)
  (:domain meddled-blocks)
  (:objects
    a b c d - block)
  (:init
    (hand-empty)
    (on-table a) (on b a) (on c b) (on d c) (clear d)
    (belongs-on c d) (belongs-on b c) (belongs-on a b))
  (:goal (and
    (on c d) (on b c) (on a b))))
