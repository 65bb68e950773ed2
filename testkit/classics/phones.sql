-- A telecom's billing in the style of a warehouse course: abbreviations (_dt, _amt, _cd, _nm), call detail records, Y/N indicators. The rows are made up.
CREATE TABLE region (region_cd CHAR(2) PRIMARY KEY, region_nm TEXT);
CREATE TABLE rate_plan (plan_id INTEGER PRIMARY KEY, plan_nm TEXT, monthly_fee_amt NUMERIC, incl_minutes INT);
CREATE TABLE customer (cust_id INTEGER PRIMARY KEY, cust_nm TEXT, segment TEXT, region_cd CHAR(2) REFERENCES region, autopay_ind CHAR(1));
CREATE TABLE subscription (subs_id INTEGER PRIMARY KEY, cust_id INT REFERENCES customer, plan_id INT REFERENCES rate_plan, msisdn TEXT, activation_dt DATE, disconnect_dt DATE, status TEXT);
CREATE TABLE call_detail (cdr_id INTEGER PRIMARY KEY, subs_id INT REFERENCES subscription, call_start_ts TIMESTAMP, called_nbr TEXT, call_type TEXT, duration_min REAL, dropped_ind CHAR(1));
CREATE TABLE data_usage (subs_id INT REFERENCES subscription, usage_month DATE, gb_used REAL, PRIMARY KEY (subs_id, usage_month));
CREATE TABLE bill (bill_id INTEGER PRIMARY KEY, subs_id INT REFERENCES subscription, bill_dt DATE, due_dt DATE, plan_amt NUMERIC, overage_amt NUMERIC, total_amt NUMERIC);
CREATE TABLE payment (pymt_id INTEGER PRIMARY KEY, bill_id INT REFERENCES bill, pymt_dt DATE, pymt_amt NUMERIC, pymt_method TEXT);
CREATE TABLE trouble_ticket (ticket_id INTEGER PRIMARY KEY, cust_id INT REFERENCES customer, opened_dt DATE, closed_dt DATE, category TEXT);
CREATE VIEW v_active_subs AS SELECT * FROM subscription WHERE status = 'ACTIVE';
CREATE VIEW v_bill_detail AS SELECT bill_id, bill_dt, cust_nm, segment, region_nm, plan_nm, total_amt FROM bill JOIN subscription USING (subs_id) JOIN rate_plan USING (plan_id) JOIN customer USING (cust_id) JOIN region USING (region_cd);
CREATE VIEW v_open_bills AS SELECT bill_id, subs_id, due_dt, total_amt FROM bill WHERE bill_id NOT IN (SELECT bill_id FROM payment);
CREATE VIEW v_monthly_traffic AS SELECT substr(call_start_ts, 1, 7) AS yr_mth, call_type, COUNT(*) AS call_cnt, SUM(duration_min) AS tot_min FROM call_detail GROUP BY 1, 2;
INSERT INTO region VALUES ('HL', 'Highlands'), ('CT', 'Coast'), ('MT', 'Metro'), ('VL', 'Valley');
INSERT INTO rate_plan VALUES (1, 'Starter', 15, 200), (2, 'Everyday', 28, 800), (3, 'Unlimited', 45, NULL), (4, 'Traveller', 60, 2000);
INSERT INTO customer SELECT i, given(i) || ' ' || family(i), pick('Consumer', 'Consumer', 'Consumer', 'Business'), pick('MT', 'MT', 'MT', 'CT', 'CT', 'HL', 'VL'), pick('Y', 'Y', 'N') FROM n WHERE i <= 100;
INSERT INTO subscription SELECT i, iif(i <= 100, i, roll(100)), min(roll(4), roll(6)), '0770090' || (1000 + i), day('2022-06-01', 1440), NULL, 'ACTIVE' FROM n WHERE i <= 140;
UPDATE subscription SET status = 'DISCONNECTED', disconnect_dt = day('2025-01-01', 520) WHERE subs_id % 3 = 0 AND activation_dt < '2024-10-01';
INSERT INTO call_detail SELECT i, roll(140), day('2024-01-01', 895) || ' ' || (9 + roll(13)) || ':20:00', '555' || (1000 + roll(8000)), pick('Local', 'Local', 'Local', 'Local', 'National', 'National', 'International', 'Roaming'), min(roll(400), roll(400)) / 10.0, iif(roll(18) = 1, 'Y', 'N') FROM n;
DELETE FROM call_detail WHERE NOT EXISTS (SELECT 1 FROM subscription s WHERE s.subs_id = call_detail.subs_id AND call_start_ts BETWEEN activation_dt AND coalesce(disconnect_dt, '2027-01-01'));
INSERT INTO bill SELECT NULL, subs_id, date('2023-12-01', i || ' months'), date('2023-12-15', i || ' months'), monthly_fee_amt, pick(0, 0, roll(2500) / 100.0), 0 FROM subscription JOIN rate_plan USING (plan_id), n
  WHERE i <= 30 AND date('2023-12-01', i || ' months') BETWEEN activation_dt AND coalesce(disconnect_dt, '2027-01-01');
UPDATE bill SET total_amt = plan_amt + overage_amt;
INSERT INTO data_usage SELECT subs_id, bill_dt, roll(plan_amt * 4) / 10.0 FROM bill;
INSERT INTO payment SELECT NULL, bill_id, date(bill_dt, roll(35) || ' days'), total_amt, pick('Direct Debit', 'Direct Debit', 'Direct Debit', 'Card', 'Card', 'Cash') FROM bill WHERE bill_id % 23;
DELETE FROM payment WHERE pymt_dt > '2026-06-14';
INSERT INTO trouble_ticket SELECT i, roll(100), day('2024-01-01', 893), NULL, pick('Network', 'Network', 'Network', 'Billing', 'Billing', 'Handset', 'Porting') FROM n WHERE i <= 320;
UPDATE trouble_ticket SET closed_dt = date(opened_dt, roll(12) || ' days') WHERE opened_dt < '2026-06-01' AND ticket_id % 19;
-- Questions
-- How much did we bill in 2025?
SELECT SUM(total_amt) FROM bill WHERE bill_dt LIKE '2025%';
-- How many active subscriptions do we have?
SELECT COUNT(*) FROM v_active_subs;
-- Amount billed by plan
SELECT plan_nm, SUM(total_amt) FROM v_bill_detail GROUP BY 1;
-- Average bill last month
SELECT AVG(total_amt) FROM bill WHERE bill_dt LIKE '2026-05%';
-- Top 5 customers by total billed
SELECT cust_nm, SUM(total_amt) FROM v_bill_detail GROUP BY 1 ORDER BY 2 DESC LIMIT 5;
-- How much have we collected in payments this year?
SELECT SUM(pymt_amt) FROM payment WHERE pymt_dt LIKE '2026%';
-- Amount paid by payment method
SELECT pymt_method, SUM(pymt_amt) FROM payment GROUP BY 1;
-- Total billed in 2024 versus 2025
SELECT substr(bill_dt, 1, 4), SUM(total_amt) FROM bill WHERE bill_dt < '2026-01-01' GROUP BY 1;
-- Number of customers by region
SELECT region_nm, COUNT(*) FROM customer JOIN region USING (region_cd) GROUP BY 1;
-- How many subscriptions were activated in 2025?
SELECT COUNT(*) FROM subscription WHERE activation_dt LIKE '2025%';
-- How many subscriptions were disconnected last year?
SELECT COUNT(*) FROM subscription WHERE disconnect_dt LIKE '2025%';
-- Calls per month in 2026
SELECT yr_mth, SUM(call_cnt) FROM v_monthly_traffic WHERE yr_mth LIKE '2026%' GROUP BY 1;
-- Total minutes by call type
SELECT call_type, SUM(duration_min) FROM call_detail GROUP BY 1;
-- What's the average length of an international call?
SELECT AVG(duration_min) FROM call_detail WHERE call_type = 'International';
-- How many calls were dropped in 2025?
SELECT COUNT(*) FROM call_detail WHERE dropped_ind = 'Y' AND call_start_ts LIKE '2025%';
-- How much data was used in April 2026?
SELECT SUM(gb_used) FROM data_usage WHERE usage_month LIKE '2026-04%';
-- How much did we bill business customers in 2025?
SELECT SUM(total_amt) FROM v_bill_detail WHERE segment = 'Business' AND bill_dt LIKE '2025%';
-- Trouble tickets by category
SELECT category, COUNT(*) FROM trouble_ticket GROUP BY 1;
-- How many tickets are still open?
SELECT COUNT(*) FROM trouble_ticket WHERE closed_dt IS NULL;
-- Overage charges by month in 2025
SELECT substr(bill_dt, 1, 7), SUM(overage_amt) FROM bill WHERE bill_dt LIKE '2025%' GROUP BY 1;
