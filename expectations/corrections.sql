SELECT
    c.correction_id,
    withdrawn OR url IS NOT NULL
        OR (old_value, old_low, old_high) IS NOT DISTINCT FROM (new_value, new_low, new_high)
        AS new_value_has_evidence,
    NOT restricted OR coalesce(old_value, old_low, old_high, new_value, new_low, new_high) IS NULL AS may_be_open,
    status <> 'applied' OR f.figure_id IS NULL OR (NOT withdrawn AND f.correction_id IS NOT NULL)
        OR (valid_from IS NOT NULL AND (withdrawn OR EXISTS (
            FROM figures part WHERE starts_with(part.figure_id, c.figure_id || '@') AND part.correction_id IS NOT NULL
        ) OR EXISTS (FROM corrections later WHERE starts_with(later.figure_id, c.figure_id || '@')))) AS figure_follows
FROM corrections c
LEFT JOIN figures f USING (figure_id)
