A correction that changes a value has the URL of its evidence.: >-
  INSERT INTO corrections BY NAME SELECT 'c' AS correction_id, 'claim:x' AS figure_id, 'stale' AS kind,
  'applied' AS status, false AS withdrawn, false AS restricted, 1 AS old_value, 2 AS new_value, 'why' AS reason,
  DATE '2027-01-02' AS filed_on, '2027-01-02' AS landed_in
A figure carries the id of a correction that applies to it, or is gone if withdrawn.: >-
  INSERT INTO corrections BY NAME SELECT 'c' AS correction_id, min(figure_id) AS figure_id, 'stale' AS kind,
  'applied' AS status, true AS withdrawn, false AS restricted, 1 AS old_value, 'why' AS reason,
  DATE '2027-01-02' AS filed_on, '2027-01-02' AS landed_in FROM figures
A correction of a restricted result gives none of its values.: >-
  INSERT INTO corrections BY NAME SELECT 'c' AS correction_id, 'result:x/y:success_rate' AS figure_id, 'stale' AS kind,
  'applied' AS status, true AS withdrawn, true AS restricted, 1 AS old_value, 'why' AS reason,
  DATE '2027-01-02' AS filed_on, '2027-01-02' AS landed_in
