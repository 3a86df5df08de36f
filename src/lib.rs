//! A rules engine for Catan and its Seafarers expansion.
