; Nine towns on a grid.
(define (problem county)
  (:domain deliveries)
  (:objects
    depot mill ford farm abbey quay heath mine cove - town
    depot-mill mill-ford farm-abbey abbey-quay heath-mine mine-cove depot-farm farm-heath
    mill-abbey abbey-mine ford-quay quay-cove - road
    flour eggs books fish coal - parcel
    upper lower - shelf)
  (:init
    (van-at depot) (free upper) (free lower) (= (total-cost) 0)
    (parcel-at flour mill) (parcel-at eggs farm) (parcel-at books depot) (parcel-at fish cove)
    (parcel-at coal mine)
    (joins depot-mill depot mill) (= (length depot-mill) 2)
    (joins mill-ford mill ford) (= (length mill-ford) 2)
    (joins farm-abbey farm abbey) (= (length farm-abbey) 1)
    (joins abbey-quay abbey quay) (= (length abbey-quay) 3)
    (joins heath-mine heath mine) (= (length heath-mine) 2)
    (joins mine-cove mine cove) (= (length mine-cove) 2)
    (joins depot-farm depot farm) (= (length depot-farm) 2)
    (joins farm-heath farm heath) (= (length farm-heath) 3)
    (joins mill-abbey mill abbey) (= (length mill-abbey) 2)
    (joins abbey-mine abbey mine) (= (length abbey-mine) 1)
    (joins ford-quay ford quay) (= (length ford-quay) 2)
    (joins quay-cove quay cove) (= (length quay-cove) 2))
  (:goal (and
    (parcel-at flour heath) (parcel-at eggs ford) (parcel-at books cove) (parcel-at fish farm)
    (parcel-at coal mill)))
  (:metric minimize (total-cost)))
