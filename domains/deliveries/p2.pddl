; Two banks of a river, joined by a near bridge and a far one.
(define (problem river)
  (:domain deliveries)
  (:objects
    depot mill farm ford abbey quay cove - town
    depot-mill depot-farm mill-farm mill-ford farm-abbey ford-quay ford-abbey quay-abbey
    quay-cove abbey-cove - road
    flour eggs books fish - parcel
    upper lower - shelf)
  (:init
    (van-at depot) (free upper) (free lower) (= (total-cost) 0)
    (parcel-at flour mill) (parcel-at eggs farm) (parcel-at books depot) (parcel-at fish cove)
    (joins depot-mill depot mill) (= (length depot-mill) 2)
    (joins depot-farm depot farm) (= (length depot-farm) 2)
    (joins mill-farm mill farm) (= (length mill-farm) 3)
    (joins mill-ford mill ford) (= (length mill-ford) 2)
    (joins farm-abbey farm abbey) (= (length farm-abbey) 5)
    (joins ford-quay ford quay) (= (length ford-quay) 2)
    (joins ford-abbey ford abbey) (= (length ford-abbey) 3)
    (joins quay-abbey quay abbey) (= (length quay-abbey) 2)
    (joins quay-cove quay cove) (= (length quay-cove) 1)
    (joins abbey-cove abbey cove) (= (length abbey-cove) 2))
  (:goal (and
    (parcel-at flour cove) (parcel-at eggs quay) (parcel-at books abbey) (parcel-at fish depot)))
  (:metric minimize (total-cost)))
