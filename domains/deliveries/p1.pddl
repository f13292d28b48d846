; A ring of five towns with one short cut.
(define (problem ring)
  (:domain deliveries)
  (:objects
    depot mill ford quay farm - town
    depot-mill mill-ford ford-quay quay-farm farm-depot depot-ford - road
    flour eggs books - parcel
    upper lower - shelf)
  (:init
    (van-at depot) (free upper) (free lower) (= (total-cost) 0)
    (parcel-at flour mill) (parcel-at eggs farm) (parcel-at books depot)
    (joins depot-mill depot mill) (= (length depot-mill) 2)
    (joins mill-ford mill ford) (= (length mill-ford) 3)
    (joins ford-quay ford quay) (= (length ford-quay) 2)
    (joins quay-farm quay farm) (= (length quay-farm) 3)
    (joins farm-depot farm depot) (= (length farm-depot) 2)
    (joins depot-ford depot ford) (= (length depot-ford) 4))
  (:goal (and
    (parcel-at flour quay) (parcel-at eggs ford) (parcel-at books quay)))
  (:metric minimize (total-cost)))
